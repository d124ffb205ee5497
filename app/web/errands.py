from flask import Blueprint

from app.services.errands import seconds_left

bp = Blueprint("errands", __name__)
bp.add_app_template_global(seconds_left)
