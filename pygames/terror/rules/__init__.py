"""The rules, as a state machine: ``state`` moves a ``position`` on, once ``referee`` agrees."""
