"""Orders on multisets, the arrangement A(t,n) and the utility polytopes U_t."""
