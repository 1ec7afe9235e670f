"""The clause reader: open relations from dependency trees."""
