"""The lint rules of Stories from the Grave."""
