"""From a plan and an edition to the book's PDFs, and pictures of its pages."""
