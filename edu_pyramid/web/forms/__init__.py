"""The fields and forms that several features use."""
