"""Nights at the Grand Hotel played by the computer, to set the quotas and weigh the charms."""
