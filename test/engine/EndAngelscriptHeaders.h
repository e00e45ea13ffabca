// In the fork this closes a group of the script library's own headers, by turning the warnings on again.
