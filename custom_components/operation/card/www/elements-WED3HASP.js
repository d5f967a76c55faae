// Built from frontend/ by `npm run build`. Do not edit.
import{Ra as a}from"./chunk-UWVTYTR6.js";export{a as register};
