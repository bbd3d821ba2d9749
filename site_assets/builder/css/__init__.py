"""Our stylesheet and Material's, whole or cut down to one page."""
