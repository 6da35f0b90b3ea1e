"""Running Kubik on a machine: the process, its health, and its backups."""
