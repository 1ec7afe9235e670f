"""Lists, whose headings say what their items are to the page's subject."""
