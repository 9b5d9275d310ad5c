"""The screens. They draw into a FrameBuffer and take gestures; no rule lives here."""
