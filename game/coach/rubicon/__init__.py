"""What the coach says in Rubicon, where melds score again, trumps are made in play, and brisques seldom count."""
