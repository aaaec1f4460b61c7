"""All that is public: what requests must look like, and what answers are made of."""
