"""Council: expeditions and traitors, for five to ten players."""
