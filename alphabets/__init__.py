"""The built-in alphabets, installed as `intel.alphabets`."""
