"""These are the techniques of the room kinds. Each file has one idea's finders, reasons, wording and records."""
