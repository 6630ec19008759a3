"""What a person does in a battle: his tools, and what they show before he clicks."""
