"""What `import intel` offers: values in, values out, progress as events."""
