//! The store, tried in folders of its own.
