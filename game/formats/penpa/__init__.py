"""Penpa+ addresses. They hold a drawing, so the genre is read from its tags, its words or what is drawn."""
