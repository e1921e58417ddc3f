"""The dashboard: one folder for each page, with its panels and charts, and `common` for what pages share."""
