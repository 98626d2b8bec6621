"""The Master's networks: their inputs, their arithmetic, and the model that holds them."""
