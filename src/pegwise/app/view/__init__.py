"""What crosses between the flow and a front end: views one way, and events the other. Values only."""
