"""The reader of concepts, amounts, job titles and claims."""
