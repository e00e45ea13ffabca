// In the fork this opens a group of the script library's own headers, by turning some warnings off.
