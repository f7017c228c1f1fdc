from game.scenes.scene import Services


def open_voyage(app: Services) -> None:
    raise NotImplementedError
