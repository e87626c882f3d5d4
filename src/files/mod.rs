//! Reading and writing boards and maps.
