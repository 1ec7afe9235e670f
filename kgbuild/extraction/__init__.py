"""From documents to relation statements (Moro & Navigli, step 1)."""
