"""Safe HTML, forms and glossary links, from which every widget is made."""
