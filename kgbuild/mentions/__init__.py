"""One document at a time: its names, pronouns and values, and what each stands for."""
