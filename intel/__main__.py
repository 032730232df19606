from intel.cli.main import main

main()
