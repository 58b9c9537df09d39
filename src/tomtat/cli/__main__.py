from tomtat.cli.app import main

main()
