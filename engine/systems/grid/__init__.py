"""Grid: nine stats, pools of d6, and fights in loose groups."""
