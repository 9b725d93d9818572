"""What everything stands on: errors, English, seeded chance and the shared vocabulary."""
