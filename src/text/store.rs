//! What the data folder says when it cannot be used.
