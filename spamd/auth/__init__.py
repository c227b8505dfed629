"""Who really sent a message: DKIM, SPF, DMARC and DNS lists. Only `results` is light enough to import always."""
