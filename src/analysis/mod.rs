//! Facts worked out from a board or a field.
