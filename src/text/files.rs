//! What the file readers say.
