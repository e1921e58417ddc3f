"""The dashboard's Streamlit pieces. Pages lay them out."""
