"""Results -> what people see. Nothing here touches Discord or the database."""
