"""These are the techniques of Shakashaka. Each file has one idea's finders, reasons, wording and records."""
