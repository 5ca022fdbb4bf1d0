"""The tools of the trade, with one line each on when to pick them. The texts are Markdown."""

DATA, CREATE, TRAIN, USE, OTHERS = "data", "create", "train", "use", "other tools"

# One program, in the pieces that the beats add.
PROGRAM = {
    DATA: """\
from sklearn import linear_model

# A row of features for each example
flippers = [[181], [195], [210], [230]]
# The target of each example
masses = [3750, 3800, 4500, 5700]
""",
    CREATE: "\nmodel = linear_model.LinearRegression()\n",
    TRAIN: "model.fit(flippers, masses)\n",
    USE: 'guesses = model.predict([[203]])\nprint("Prediction:", guesses[0])\n',
}

OTHER_TOOLS = """
    For | People often use
    --- | ---
    Tables | scikit-learn, XGBoost, LightGBM
    Images, text | PyTorch, TensorFlow, Keras
    Huge tables | Spark MLlib
    The cloud | Amazon SageMaker, Azure Machine Learning
    """

SHELVES = {
    "Other general libraries": """
        - **XGBoost, LightGBM and CatBoost** combine many small models into a strong one. This is
          called gradient boosting, and it often makes the best predictions from a table.
        - **Spark MLlib** is for data that is too large for one computer.
        - **mlpack** is for models that must run inside a C++ program or on a small device.
        - **WEKA** is for people who work in Java, or who would rather click than write code.
        """,
    "Deep learning": """
        These libraries train large [[neural networks|neural network]]. That kind of model is the
        usual choice for images, sound and text.

        - **PyTorch** is the one to try first. Most research and most shared models use it.
        - **TensorFlow** is a good choice if your team already uses it.
        - **Keras** builds a network in a few lines. It runs on top of PyTorch, TensorFlow or JAX.
        - **JAX** runs your own mathematics, written as in NumPy, on fast hardware.
        """,
    "Cloud services": """
        These services rent out computers for training. They can also keep a finished model
        running, so that other people can use it.

        - **Amazon SageMaker** fits best if your data is already on Amazon Web Services.
        - **Google's Agent Platform**, formerly Vertex AI, fits best if it is on Google Cloud.
        - **Azure Machine Learning** fits best if your organisation uses Microsoft's cloud.
        """,
    "Names in older courses": """
        Theano, Caffe, Chainer, MXNet, Torch, Shogun and Accord.NET are libraries from the past.
        Don't start a new project with them. (`import torch` loads PyTorch, not the old Torch.)
        """,
}
