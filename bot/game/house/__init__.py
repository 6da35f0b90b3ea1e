"""House rules at the table: reading what a GM typed or uploaded, and putting it in force."""
