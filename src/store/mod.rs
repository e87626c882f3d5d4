//! What outlives a run.
