add_subdirectory(smoke)
