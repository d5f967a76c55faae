// Built from frontend/ by `npm run build`. Do not edit.
import{Ra as a}from"./chunk-6VKZV7YF.js";export{a as register};
