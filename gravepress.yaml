format: 1
title: Tales from the Gravepress
