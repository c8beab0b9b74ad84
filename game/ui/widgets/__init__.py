"""Parts that scenes are drawn from. Each draws itself and adds its controls to the canvas."""
