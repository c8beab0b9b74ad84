"""The night's charms: enamel brooches, each with its own colour and outline, to be known at 48 px."""
