"""From documents to relation instances (Moro & Navigli, step 1)."""
