"""Where tasks run: in this process, in a pool of local processes, or on a Dask cluster."""
