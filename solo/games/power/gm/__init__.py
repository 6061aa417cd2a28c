"""The automated GM: functions from what she can see to what she does."""
